# The core's random worlds and its rig are used here too.
cairn_add_tests(cairn::save test_helpers_core)
