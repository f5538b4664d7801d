"""Reports and tuning, with several picks, rules on cards and questions to other players."""
