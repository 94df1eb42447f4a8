carom_add_suites(cli carom_formats)
