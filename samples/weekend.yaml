title: The Midwinter Moot
linked adventures: yes
slot length: 3 hours
packet: [sign, adventure, timetable, wall timetable]
