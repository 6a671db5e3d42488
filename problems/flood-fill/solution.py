class Solution:
    """Depth-first search from the start, through cells of the old colour. The new colour marks a
    cell as visited, so it must differ from the old. O(cells) time and space.
    """

    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, cols = len(image), len(image[0])
        old = image[sr][sc]

        def dfs(row: int, col: int) -> None:
            if 0 <= row < rows and 0 <= col < cols and image[row][col] == old:
                image[row][col] = color
                dfs(row - 1, col)
                dfs(row + 1, col)
                dfs(row, col - 1)
                dfs(row, col + 1)

        if old != color:
            dfs(sr, sc)
        return image
