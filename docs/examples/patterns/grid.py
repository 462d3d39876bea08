def exist(board: list[list[str]], word: str) -> bool:
    rows, columns = len(board), len(board[0])

    def search(r: int, c: int, i: int) -> bool:
        if board[r][c] != word[i]:
            return False
        if i == len(word) - 1:
            return True
        board[r][c] = "#"
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < columns and search(nr, nc, i + 1):
                return True
        board[r][c] = word[i]
        return False

    return any(search(r, c, 0) for r in range(rows) for c in range(columns))
