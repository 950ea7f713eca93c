from zhprint.gamebook.person import first_person, second_person


def test_retelling():
    text = "You are late. She hands {you} your key, and you slip and {are} seen. “You owe {you}.”"
    assert (
        first_person(text)
        == "I am late. She hands me my key, and I slip and am seen. “You owe you.”"
    )
    assert second_person("It sees {you}; {miller} waits.") == "It sees you; {miller} waits."
