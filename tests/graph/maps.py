"""Road maps with long names, as a teacher would paste them."""

# The distances are those of Russell and Norvig's map.
_ROADS = """
Arad,Zerind,75 Arad,Sibiu,140 Arad,Timisoara,118 Zerind,Oradea,71 Oradea,Sibiu,151 Timisoara,Lugoj,111
Lugoj,Mehadia,70 Mehadia,Drobeta,75 Drobeta,Craiova,120 Craiova,Rimnicu_Vilcea,146 Craiova,Pitesti,138
Sibiu,Fagaras,99 Sibiu,Rimnicu_Vilcea,80 Rimnicu_Vilcea,Pitesti,97 Fagaras,Bucharest,211
Pitesti,Bucharest,101 Bucharest,Giurgiu,90 Bucharest,Urziceni,85 Urziceni,Hirsova,98 Hirsova,Eforie,86
Urziceni,Vaslui,142 Vaslui,Iasi,92 Iasi,Neamt,87
"""
_IN_KOREAN = """
아라드 제린드 시비우 티미쇼아라 오라데아 루고지 메하디아 드로베타 크라이오바 름니쿠_블체아 피테슈티
퍼거라슈 부쿠레슈티 지우르지우 우르지체니 흐르쇼바 에포리에 바슬루이 이아시 네암츠
"""
ROADS = [road.replace("_", " ").split(",") for road in _ROADS.split()]
CITIES = list(dict.fromkeys(city for road in ROADS for city in road[:2]))
KOREAN = [name.replace("_", " ") for name in _IN_KOREAN.split()]


def romania(names=CITIES, roads=ROADS):
    name = dict(zip(CITIES, names, strict=True))
    lines = [f"{name[one]},{name[other]},{km}" for one, other, km in roads]
    return "\n".join(["from,to,km", *lines, f"start = {name['Arad']}", f"exit = {name['Bucharest']}"])


def overlap(one, other):
    """Boxes are left, top, right and bottom."""
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))
