# A program of its own, so that the sanitizers can run it without building all the editor's tests.
carom_add_suites(gestures carom_editor)
target_sources(gestures_tests PRIVATE ../editor/designer.cpp)
