import sys

given, output, answer = (open(path).read().split() for path in sys.argv[1:])
if len(output) != 1 or sorted(output[0]) != sorted(given[0]) or output[0] != output[0][::-1]:
    sys.exit("that is not a palindrome of these letters")
