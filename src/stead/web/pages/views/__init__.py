"""What pages show, worked out from the stored records. Templates only lay it out."""
