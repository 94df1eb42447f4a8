carom_add_suites(level carom::authoring)
