def search(rest: str, cuts_early: bool) -> int:
    """Tries each way to cut a text into palindromes, and gives the number of calls."""
    calls = 1
    for end in range(1, len(rest) + 1):
        part = rest[:end]
        if cuts_early and part != part[::-1]:
            continue
        calls += search(rest[end:], cuts_early)
    return calls


print("tested at the end:", search("abcdefghijklmnop", False), "calls")
print("tested at once:", search("abcdefghijklmnop", True), "calls")
