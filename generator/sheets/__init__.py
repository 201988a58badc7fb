"""Printed sheets. A module gathers a sheet's words and cards as plain data, and a layout in `layouts/` sets them."""
