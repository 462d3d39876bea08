def partition(s: str) -> list[list[str]]:
    found = []

    def search(start: int, path: list[str]) -> None:
        if start == len(s):
            found.append(path[:])
        for end in range(start + 1, len(s) + 1):
            piece = s[start:end]
            if piece != piece[::-1]:
                continue
            path.append(piece)
            search(end, path)
            path.pop()

    search(0, [])
    return found
