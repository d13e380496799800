extends "crowd.gd"
## The same day for 2,000 inmates who share one canteen, shower and yard, so their trips are long.


func run():
	compare("crowd-central/central-2000", 3)
