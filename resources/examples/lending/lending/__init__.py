"""The loan desk of a small library: due dates, renewals and fines."""
