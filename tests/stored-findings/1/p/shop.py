def fee(n):  # Not committed.
    return n * 3 * 5
