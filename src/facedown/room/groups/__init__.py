"""A group of people who play each week, and the record of its sessions."""
