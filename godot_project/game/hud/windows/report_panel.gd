class_name ReportPanel
extends HudPanel
## A day's grade and what it rests on. Arrows lead to earlier days.

var _days_back := 0


func _ready() -> void:
	(%EarlierDay as Button).pressed.connect(func() -> void: show_report(_days_back + 1))
	(%LaterDay as Button).pressed.connect(func() -> void: show_report(_days_back - 1))
	visibility_changed.connect(show_report)


func show_report(days_back := 0) -> void:
	var reports := world.get_reports()
	_days_back = clampi(days_back, 0, maxi(reports.size() - 1, 0))
	(%EarlierDay as Button).disabled = _days_back + 1 >= reports.size()
	(%LaterDay as Button).disabled = _days_back == 0
	(%Marks as Control).visible = not reports.is_empty()
	if reports.is_empty():
		(%Grade as Label).text = "No report yet"
		(%Events as Label).text = "One is written at midnight, once there are inmates."
		return
	var report := reports[-1 - _days_back]
	(%Grade as Label).text = headline(report)
	var rows := PackedStringArray()
	for at in report.subjects.size():
		rows.append("%s: %d / 100" % [report.subjects[at], report.marks[at]])
	(%Marks as Meters).show_values(rows, report.marks, report.remarks)
	(%Events as Label).text = report.events


static func headline(report: StockadeReport) -> String:
	if report.grade.is_empty():
		return "Day %d: no inmates" % report.day
	return "Day %d: grade %s" % [report.day, report.grade]
