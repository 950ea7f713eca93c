"""The command line: it parses, calls an operation and shows the result.

Each command imports its operation when it runs, to keep --help quick.
"""
