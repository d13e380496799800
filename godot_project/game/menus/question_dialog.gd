class_name QuestionDialog
extends Dialog
## A message with a button for each answer.


func pose(title: String, text: String, answers: PackedStringArray) -> void:
	(%Title as Label).text = title
	(%Text as Label).text = text
	for answer in answers:
		var button := Button.new()
		button.text = answer
		button.theme_type_variation = &"MainButton" if answer == answers[0] else &"PlainButton"
		button.pressed.connect(close.bind(answer))
		%Answers.add_child(button)
