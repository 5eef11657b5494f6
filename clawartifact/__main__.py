from clawartifact.cli.main import main

main()
