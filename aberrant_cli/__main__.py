from aberrant_cli.cli.app import main

main()
