"""Commands for developers. Run them from the top of the checkout, with tests/ on PYTHONPATH."""
