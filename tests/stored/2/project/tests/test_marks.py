from marks import average, letter, report


def test_whole_average():
    assert average([70, 90]) == 80


def test_middle_of_b():
    assert letter(85) == "B"


def test_no_scores():
    assert report("ada", [], as_letter=False) == "Ada: 0"


def test_top_marks():
    assert report("ben", [95], as_letter=True) == "Ben: A"


def test_half_a_point():
    assert report("cy", [70, 71], as_letter=False) == "Cy: 70.5"


def test_just_a_b():
    assert report("di", [80], as_letter=True) == "Di: B"
