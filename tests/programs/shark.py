"""A right answer to Baekjoon 16236."""

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, total = 2, 0, 0
while True:
    swim, queue, food = {(row, col): 0}, [(row, col)], []
    for r, c in queue:
        if 0 < sea[r][c] < size:
            food.append((swim[r, c], r, c))
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= y < n and 0 <= x < n and (y, x) not in swim and sea[y][x] <= size:
                swim[y, x] = swim[r, c] + 1
                queue.append((y, x))
    if not food:
        break
    seconds, row, col = min(food)
    sea[row][col], total, eaten = 0, total + seconds, eaten + 1
    if eaten == size:
        size, eaten = size + 1, 0
print(total)
