"""Games: a recipe read whole, and put together with its options as `Rules`."""
