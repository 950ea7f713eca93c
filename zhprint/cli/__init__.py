"""The command line. Heavy imports wait inside each command, to keep --help quick."""
