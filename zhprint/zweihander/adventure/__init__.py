"""One adventure, and its three views: a gamebook, a played diary and a GM's scenario."""
