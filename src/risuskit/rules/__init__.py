"""The rules, as pure functions of frozen values. They ask for dice and never roll."""
