from harness.cli.supervisor import main

main()
