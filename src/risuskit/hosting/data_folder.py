"""Where campaigns are kept when nobody says."""

from pathlib import Path


def data_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("risuskit", appauthor=False)


def default_campaign() -> Path:
    return data_folder() / "campaign.risus"
