from risuskit.cli.main import main

if __name__ == "__main__":  # the workers that answer odds import this module too
    main()
