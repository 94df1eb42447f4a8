carom_add_suites(checks carom::authoring)
