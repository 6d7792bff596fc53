from risuskit.cli.main import main

main()
