"""The fact graph as trees and pictures."""
