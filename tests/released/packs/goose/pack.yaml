name: The Parish Goose
