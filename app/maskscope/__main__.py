from maskscope.cli.main import main

main()
