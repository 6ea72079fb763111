"""What every game needs: timelines, problems, safe files and text. No Qt."""
