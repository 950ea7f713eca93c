# House rules. Give only the numbers that you change; sheets, odds and cheat sheets all follow.
# `zhprint list rules` shows every one.
spare_fortune: 2
