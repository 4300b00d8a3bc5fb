from benchmarks.runs.comparing import main

if __name__ == "__main__":
    main()
