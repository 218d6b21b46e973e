name: called-shots
summary: Aimed attacks that are harder, slower and deadlier.
source: optional
