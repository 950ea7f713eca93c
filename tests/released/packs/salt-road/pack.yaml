name: The Salt Road
description: A profession, a foe, a harder Damage track and a bluer sheet.
format: 1
