source: core
play:
  temporary_taint: {to_permanent: 10, unverified: [to_permanent]}
