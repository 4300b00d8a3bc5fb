from benchmarks.steps.timing import main

if __name__ == "__main__":
    main()
