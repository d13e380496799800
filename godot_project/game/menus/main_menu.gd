extends Dialog
## The title screen's menu. It offers to continue only while there is a save.


func _ready() -> void:
	super()
	_offer_to_continue()
	# The Load dialog may have deleted the last one.
	visibility_changed.connect(_offer_to_continue)


func _offer_to_continue() -> void:
	if not visible:
		return
	var has_save := SaveFolder.newest() != null
	(%Continue as Button).visible = has_save
	(%New as Button).theme_type_variation = &"PlainButton" if has_save else &"MainButton"
