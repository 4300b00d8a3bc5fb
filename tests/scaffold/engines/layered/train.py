def relu(x):
    return x


raise SystemExit("a script, which init must not run")
