class_name Dialog
extends Control
## One screen on the stack of [Menus]. A button in the group [code]choices[/code] emits
## [signal chosen] with its name, and one in [code]closes[/code] does what Escape does.

## The dialog has gone. [param answer] is null if it was dismissed.
signal closed(answer: Variant)
## The player has picked something, and the dialog stays.
signal chosen(choice: String)

@export var closes_on_escape := true

## [method Menus.ask] and [method Menus.tell], for a dialog with a question of its own.
var ask: Callable
var tell: Callable


func _ready() -> void:
	for button: Button in find_children("*", "Button"):
		if button.is_in_group(&"choices"):
			button.pressed.connect(chosen.emit.bind(button.name))
		if button.is_in_group(&"closes"):
			button.pressed.connect(close)


func close(answer: Variant = null) -> void:
	closed.emit(answer)


## Gives the keyboard to the first text field, or else to the first button.
func take_focus() -> void:
	for type: String in ["LineEdit", "Button"]:
		for control: Control in find_children("*", type, true, false):
			if control.is_visible_in_tree() and control.focus_mode == FOCUS_ALL:
				control.grab_focus(true)
				return
