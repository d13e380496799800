@tool
extends RefCounted
## Configuration warnings that the addon's nodes share.


## A warning if [param needed], which is the value of a node's [param property], is not set.
static func if_unset(needed: Object, property: String) -> PackedStringArray:
	return [] if is_instance_valid(needed) else ["Set %s in the inspector." % property]
