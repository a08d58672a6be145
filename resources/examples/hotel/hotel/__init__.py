"""A small hotel's front desk: rooms, prices, bookings and invoices."""
