"""A right answer to Baekjoon 1697."""

from collections import deque

n, k = map(int, input().split())
SIZE = 100_001
time = [-1] * SIZE
time[n] = 0
queue = deque([n])
while queue:
    x = queue.popleft()
    if x == k:
        print(time[x])
        break
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y < SIZE and time[y] < 0:
            time[y] = time[x] + 1
            queue.append(y)
