"""Sharing a restaurant bill. All amounts are in cents."""
