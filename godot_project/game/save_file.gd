class_name SaveFile
extends RefCounted
## One save, and what its file name says: what kind it is, and of which prison.
##
## A file is called [code]STEM.PRISON.stockade[/code]. Two prisons may share a name, so each has a
## random id that all its saves carry.

enum Kind { NAMED, QUICK, AUTOSAVE, OTHER }

const ENDING := ".stockade"
const QUICK_STEM := "quick"
## An autosave's stem goes on with its spell of play, an underscore and its slot.
const AUTOSAVE_PREFIX := "autosave_"
const QUICK_TITLE := "Quick save of "
const AUTOSAVE_TITLE := "Autosave of "
const ID_DIGITS := 12

var path: String
var info: StockadeSaveInfo
var kind := Kind.OTHER
var stem: String
var prison_id: String
## Whether the id is in the file name. Version 0.1.0 wrote none, so it is then made from the stem.
var has_id: bool
## What the prison was called when it was saved. It may be blank.
var prison_name: String


func _init(file_path: String) -> void:
	path = file_path
	info = StockadeSaveInfo.read(path)
	stem = stem_of(path)
	prison_id = prison_id_of(path)
	has_id = stem != path.get_file().get_basename()
	prison_name = info.title
	if stem == StockadeSaveInfo.get_file_stem(info.title):
		kind = Kind.NAMED
	elif stem == QUICK_STEM:
		kind = Kind.QUICK
		prison_name = info.title.trim_prefix(QUICK_TITLE)
	elif stem.begins_with(AUTOSAVE_PREFIX):
		kind = Kind.AUTOSAVE
		prison_name = info.title.trim_prefix(AUTOSAVE_TITLE)


## An id for a prison or a spell of play.
static func random_id() -> String:
	return Crypto.new().generate_random_bytes(ID_DIGITS).hex_encode().left(ID_DIGITS)


static func stem_of(file_path: String) -> String:
	var base := file_path.get_file().get_basename()
	var id := base.get_extension()
	return base.get_basename() if id.length() == ID_DIGITS and id.is_valid_hex_number() else base


static func prison_id_of(file_path: String) -> String:
	var base := file_path.get_file().get_basename()
	if stem_of(file_path) != base:
		return base.get_extension()
	# The autosaves of one spell are all of one prison.
	var source := base.rsplit("_", true, 1)[0] if base.begins_with(AUTOSAVE_PREFIX) else base
	return source.md5_text().left(ID_DIGITS)


func is_intact() -> bool:
	return info.error_message.is_empty()


## The prison's name, or else the file's.
func get_name() -> String:
	return prison_name if prison_name else path.get_file()


## The local date and time of saving, or nothing.
func get_date() -> String:
	if info.saved_at <= 0:
		return ""
	var offset: int = Time.get_time_zone_from_system().bias * 60
	return Time.get_datetime_string_from_unix_time(info.saved_at + offset, true).left(16)
